from tests.stack.servers import server, shared_stack, stack

__all__ = ["server", "shared_stack", "stack"]
