# Idea: end each string with a semicolon, and escape the semicolons and backslashes inside it.
# Time O(n) and space O(n), for an encoding of n characters.
class Codec:
    def encode(self, strs: List[str]) -> str:
        return "".join(text.replace("\\", "\\\\").replace(";", "\\;") + ";" for text in strs)

    def decode(self, s: str) -> List[str]:
        strs, text = [], []
        letters = iter(s)
        for letter in letters:
            if letter == ";":
                strs.append("".join(text))
                text.clear()
            else:
                text.append(next(letters) if letter == "\\" else letter)
        return strs
