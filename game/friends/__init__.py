"""Venner: tables that are shared by a link, and circles around Dagens kamp."""
