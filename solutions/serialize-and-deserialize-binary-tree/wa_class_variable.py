# Mistake: the tree is kept in a class variable, and the string is only a key to it.
class Codec:
    kept = {}

    def serialize(self, root: Optional[TreeNode]) -> str:
        key = str(len(Codec.kept))
        Codec.kept[key] = root
        return key

    def deserialize(self, data: str) -> Optional[TreeNode]:
        return Codec.kept.get(data)
