package tromino;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public abstract class Graph<N> extends Structure<N> {
    protected abstract List<N> neighbors(N node);

    protected abstract void link(N node, ArrayList<N> neighbors);

    @Override
    final N read() {
        List<N> nodes = new ArrayList<>();
        for (int count = Wire.nextInt(); count > 0; count--) {
            nodes.add(original(nodes.size() + 1));
        }
        for (N node : nodes) {
            ArrayList<N> others = new ArrayList<>();
            for (int count = Wire.nextInt(); count > 0; count--) {
                others.add(nodes.get(Wire.nextInt() - 1));
            }
            link(node, others);
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    @Override
    final List<N> nodes(N start, Walk walk) {
        List<N> found = new ArrayList<>();
        if (start != null && walk.firstVisit(start)) {
            found.add(start);
        }
        for (int i = 0; i < found.size(); i++) {
            for (N other : around(found.get(i))) {
                Wire.require(other, "node");
                if (walk.firstVisit(other)) {
                    found.add(other);
                }
            }
        }
        List<N> ordered = new ArrayList<>(Collections.nCopies(found.size(), null));
        for (N node : found) {
            int index = value(node) - 1;
            if (index < 0 || index >= found.size() || ordered.set(index, node) != null) {
                Wire.fault("misnumbered_graph");
            }
        }
        if (!found.isEmpty() && value(found.get(0)) != 1) {
            Wire.fault("wrong_start_node");
        }
        return ordered;
    }

    @Override
    final void writeNode(N node) {
        Wire.put(around(node).size());
        for (N other : around(node)) {
            Wire.put(value(other));
        }
    }

    private List<N> around(N node) {
        return neighbors(node) == null ? List.of() : neighbors(node);
    }
}
