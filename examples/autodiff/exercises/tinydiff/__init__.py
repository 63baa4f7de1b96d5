from .graph import Node
from .ops import Add, Multiply

__all__ = ['Add', 'Multiply', 'Node']
