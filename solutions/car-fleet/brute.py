# Idea: count the cars that would arrive later than every car ahead, comparing in integers.
# Time O(n^2), space O(n).
class Solution:
    def carFleet(self, target: int, position: List[int], speed: List[int]) -> int:
        cars = [(target - start, pace) for start, pace in zip(position, speed, strict=True)]
        return sum(
            all(
                distance * other_pace > other_distance * pace
                for other_distance, other_pace in cars
                if other_distance < distance
            )
            for distance, pace in cars
        )
