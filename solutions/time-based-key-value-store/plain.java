// Idea: each key's history is sorted by time, so search it for the first entry that is too late.
// Time O(1) for set and O(log n) for get, space O(n).
class TimeMap {
    private record Entry(int time, String value) {}

    private final Map<String, List<Entry>> historyOf = new HashMap<>();

    public void set(String key, String value, int timestamp) {
        historyOf.computeIfAbsent(key, k -> new ArrayList<>()).add(new Entry(timestamp, value));
    }

    public String get(String key, int timestamp) {
        List<Entry> history = historyOf.getOrDefault(key, List.of());
        int low = 0;
        int high = history.size();
        while (low < high) {
            int middle = (low + high) / 2;
            if (history.get(middle).time() > timestamp) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low > 0 ? history.get(low - 1).value() : "";
    }
}
