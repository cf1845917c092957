# Idea: store each player's whole team as a set, and give the union to all its members.
# Time O(n m) for m pairs, space O(n) besides the answer.
class Solution:
    def teamSizes(self, n: int, pairs: List[List[int]]) -> List[int]:
        team = [{player} for player in range(n)]
        answers = []
        for a, b in pairs:
            joined = team[a] | team[b]
            for player in joined:
                team[player] = joined
            answers.append(len(joined))
        return answers
