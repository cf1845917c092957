# Mistake: a repeated rule is stored once but counted each time, so its letter never gets free.
class Solution:
    def alienOrder(self, words: List[str]) -> str:
        waiting = {letter: 0 for word in words for letter in word}
        followers = defaultdict(set)
        for first, second in pairwise(words):
            for a, b in zip(first, second):
                if a != b:
                    followers[a].add(b)
                    waiting[b] += 1
                    break
            else:
                if len(first) > len(second):
                    return ""
        order = [letter for letter in waiting if waiting[letter] == 0]
        for letter in order:
            for other in followers[letter]:
                waiting[other] -= 1
                if waiting[other] == 0:
                    order.append(other)
        return "".join(order) if len(order) == len(waiting) else ""
