"""HTTP: who is visiting, and the table's addresses. A view calls a service and shows the table."""
