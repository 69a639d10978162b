from tests.support.servers import server, shared_stack, stack

__all__ = ["server", "shared_stack", "stack"]
