"""The table's addresses. A view reads a request, calls a service, and shows the table."""
