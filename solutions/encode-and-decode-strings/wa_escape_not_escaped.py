# Mistake: the separator is escaped, but the escape character is not.
class Codec:
    def encode(self, strs: List[str]) -> str:
        return ";".join(text.replace(";", "\\;") for text in strs)

    def decode(self, s: str) -> List[str]:
        return [text.replace("\\;", ";") for text in re.split(r"(?<!\\);", s)]
