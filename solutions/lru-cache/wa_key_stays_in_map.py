# Mistake: the oldest node leaves the list, but its key stays in the map.
class Node:
    def __init__(self, key: int = 0, value: int = 0) -> None:
        self.key, self.value = key, value
        self.prev = self.next = None


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.node_of = {}
        self.head, self.tail = Node(), Node()
        self.head.next, self.tail.prev = self.tail, self.head

    def get(self, key: int) -> int:
        if key not in self.node_of:
            return -1
        node = self.node_of[key]
        self.unlink(node)
        self.link_first(node)
        return node.value

    def put(self, key: int, value: int) -> None:
        if key in self.node_of:
            self.unlink(self.node_of[key])
        elif len(self.node_of) >= self.capacity:
            self.unlink(self.tail.prev)
        self.node_of[key] = Node(key, value)
        self.link_first(self.node_of[key])

    def unlink(self, node: Node) -> None:
        node.prev.next = node.next
        node.next.prev = node.prev

    def link_first(self, node: Node) -> None:
        node.prev = self.head
        node.next = self.head.next
        self.head.next.prev = node
        self.head.next = node
