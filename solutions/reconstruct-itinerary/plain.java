// Idea: Hierholzer's algorithm. An airport with no ticket left is the end of what remains to write.
// Time O(n log n) for n tickets, space O(n).
class Solution {
    public List<String> findItinerary(List<List<String>> tickets) {
        Map<String, List<String>> destinations = new HashMap<>();
        for (List<String> ticket : tickets) {
            destinations.putIfAbsent(ticket.get(0), new ArrayList<>());
            destinations.get(ticket.get(0)).add(ticket.get(1));
        }
        for (List<String> onward : destinations.values()) {
            onward.sort(Comparator.reverseOrder());
        }
        List<String> route = new ArrayList<>();
        visit("JFK", destinations, route);
        Collections.reverse(route);
        return route;
    }

    private void visit(String airport, Map<String, List<String>> destinations, List<String> route) {
        List<String> onward = destinations.getOrDefault(airport, List.of());
        while (!onward.isEmpty()) {
            visit(onward.remove(onward.size() - 1), destinations, route);
        }
        route.add(airport);
    }
}
