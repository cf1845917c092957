# Mistake: the letters are collected from the rules, so a letter that is in no rule is left out.
class Solution:
    def alienOrder(self, words: List[str]) -> str:
        waiting = {}
        followers = defaultdict(list)
        for earlier, later in pairwise(words):
            for first, second in zip(earlier, later, strict=False):
                if first != second:
                    followers[first].append(second)
                    waiting.setdefault(first, 0)
                    waiting[second] = waiting.get(second, 0) + 1
                    break
            else:
                if len(earlier) > len(later):
                    return ""
        order = [letter for letter in waiting if waiting[letter] == 0]
        for letter in order:
            for next in followers[letter]:
                waiting[next] -= 1
                if waiting[next] == 0:
                    order.append(next)
        return "".join(order) if len(order) == len(waiting) else ""
