"""The writes of Venner. Each takes its locks in the order player, circle or match, round."""
