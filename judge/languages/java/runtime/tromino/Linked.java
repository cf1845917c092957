package tromino;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

public abstract class Linked<N> extends Structure<N> {
    /** A node as it was before a call. */
    private record State<N>(N node, int value, N next, N random) {}

    private record Watched<N>(String name, List<State<N>> states, Map<N, Integer> indices) {}

    private final List<Watched<N>> watched = new ArrayList<>();

    protected abstract N next(N node);

    protected abstract void link(N node, N next);

    protected N random(N node) {
        return null;
    }

    /** The fault of a call that changes a watched list. */
    String changed() {
        return "list_changed";
    }

    /** Records a list before a call: each node once, even if it has a cycle. */
    public final void watch(String name, N head) {
        Watched<N> list = new Watched<>(name, new ArrayList<>(), new IdentityHashMap<>());
        for (N node = head; node != null && !list.indices.containsKey(node); node = next(node)) {
            list.indices.put(node, list.states.size());
            list.states.add(new State<>(node, value(node), next(node), random(node)));
        }
        watched.add(list);
    }

    public final void requireUnchanged() {
        for (Watched<N> list : watched) {
            for (State<N> was : list.states) {
                N node = was.node;
                if (value(node) != was.value || next(node) != was.next || random(node) != was.random) {
                    Wire.fault(changed(), "name=" + list.name, "index=" + list.indices.get(node));
                }
            }
        }
        watched.clear();
    }

    /** Writes a node as the index that it had in the watched list `target`. */
    public final void writeIndex(String target, N node) {
        if (node == null) {
            Wire.put(-1);
            return;
        }
        String other = "";
        for (Watched<N> list : watched) {
            if (list.indices.containsKey(node)) {
                if (list.name.equals(target)) {
                    Wire.put(list.indices.get(node));
                    return;
                }
                other = list.name;
            }
        }
        String code = other.isEmpty() ? "new_node" : "node_of_other_list";
        Wire.fault(code, "name=" + target, "other=" + other);
    }

    /** Links the tail back to the node whose index it reads, unless that is -1. */
    public final void readCycle(N head) {
        int index = Wire.nextInt();
        if (index >= 0) {
            List<N> nodes = nodes(head, new Walk(false));
            link(nodes.get(nodes.size() - 1), nodes.get(index));
        }
    }

    /** Makes `second` end in as many nodes of `first` as it reads, and returns its new head. */
    public final N readShared(N first, N second) {
        int count = Wire.nextInt();
        List<N> kept = nodes(first, new Walk(false));
        List<N> own = nodes(second, new Walk(false));
        N tail = count == 0 ? null : kept.get(kept.size() - count);
        if (count == own.size()) {
            return tail;
        }
        link(own.get(own.size() - count - 1), tail);
        return second;
    }

    @Override
    N read() {
        int length = Wire.nextInt();
        N head = length == 0 ? null : original(Wire.nextInt());
        for (N tail = head; --length > 0; tail = next(tail)) {
            link(tail, original(Wire.nextInt()));
        }
        return head;
    }

    @Override
    final List<N> nodes(N head, Walk walk) {
        List<N> found = new ArrayList<>();
        for (N node = head; node != null; node = next(node)) {
            if (!walk.firstVisit(node)) {
                Wire.fault("cyclic_list");
            }
            found.add(node);
        }
        return found;
    }
}
