"""Every write of Lær."""
