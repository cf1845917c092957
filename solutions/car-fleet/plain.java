// Idea: from the front, a car leads a new fleet if it would arrive later than the fleet ahead.
// Time O(n log n), space O(n).
class Solution {
    private record Car(int start, int pace) {}

    public int carFleet(int target, int[] position, int[] speed) {
        Car[] cars = new Car[position.length];
        for (int i = 0; i < cars.length; i++) {
            cars[i] = new Car(position[i], speed[i]);
        }
        Arrays.sort(cars, (a, b) -> Integer.compare(b.start(), a.start()));
        Deque<Double> arrivals = new ArrayDeque<>();
        for (Car car : cars) {
            // Within the bounds, a double tells any two different times apart. A float does not.
            double time = (double) (target - car.start()) / car.pace();
            if (arrivals.isEmpty() || time > arrivals.peek()) {
                arrivals.push(time);
            }
        }
        return arrivals.size();
    }
}
