package tromino;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

public abstract class RandomLinked<N> extends Linked<N> {
    protected abstract void linkRandom(N node, N other);

    @Override
    final String changed() {
        return "original_changed";
    }

    @Override
    final N read() {
        List<N> nodes = new ArrayList<>();
        List<String> others = new ArrayList<>();
        for (int count = Wire.nextInt(); count > 0; count--) {
            Wire.next(); // The length of the pair.
            nodes.add(original(Wire.nextInt()));
            others.add(Wire.next());
        }
        for (int i = 0; i < nodes.size(); i++) {
            String other = others.get(i);
            link(nodes.get(i), i + 1 < nodes.size() ? nodes.get(i + 1) : null);
            linkRandom(nodes.get(i), other.equals("null") ? null : nodes.get(Integer.parseInt(other)));
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    @Override
    final void writeNodes(List<N> nodes, Walk walk) {
        Map<N, Integer> indices = new IdentityHashMap<>();
        for (N node : nodes) {
            indices.put(node, indices.size());
        }
        Wire.put(nodes.size());
        for (N node : nodes) {
            N other = random(node);
            if (other != null && !indices.containsKey(other)) {
                String code = walk.forbids(other) ? "random_into_original" : "random_outside_list";
                Wire.fault(code, "index=" + indices.get(node));
            }
            Wire.put(2);
            Wire.put(value(node));
            Wire.put(other == null ? "null" : indices.get(other).toString());
        }
    }
}
