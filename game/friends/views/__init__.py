"""The pages of Venner. A shared match itself is played at the ordinary table's addresses."""
