# Idea: backtrack, changing one bit at a time to reach an unused number, until the cycle closes.
# Time O(n 2^n), since this order of bits never meets a dead end, space O(2^n).
class Solution:
    def grayCode(self, n: int) -> List[int]:
        codes, used = [0], {0}

        def extend() -> bool:
            if len(codes) == 1 << n:
                return codes[-1].bit_count() == 1
            for bit in reversed(range(n)):
                code = codes[-1] ^ (1 << bit)
                if code not in used:
                    codes.append(code)
                    used.add(code)
                    if extend():
                        return True
                    used.remove(codes.pop())
            return False

        extend()
        return codes
