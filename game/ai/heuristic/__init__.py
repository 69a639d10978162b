"""Let, Mellem and the partnership's conventions: rules of thumb, in plain Python."""
