package tromino;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

public abstract class Tree<N> extends Structure<N> {
    protected abstract N left(N node);

    protected abstract N right(N node);

    protected abstract void link(N node, N left, N right);

    @Override
    final N read() {
        List<N> order = new ArrayList<>();
        for (int count = Wire.nextInt(); count > 0; count--) {
            String token = Wire.next();
            order.add(token.equals("null") ? null : original(Integer.parseInt(token)));
        }
        Iterator<N> unplaced = order.iterator();
        N root = take(unplaced);
        for (N node : order) {
            if (node != null) {
                link(node, take(unplaced), take(unplaced));
            }
        }
        return root;
    }

    @Override
    final List<N> nodes(N root, Walk walk) {
        List<N> order = new ArrayList<>();
        order.add(root);
        int end = 0;
        for (int i = 0; i < order.size(); i++) {
            N node = order.get(i);
            if (node != null) {
                if (!walk.firstVisit(node)) {
                    Wire.fault("not_a_tree");
                }
                order.add(left(node));
                order.add(right(node));
                end = i + 1;
            }
        }
        return order.subList(0, end);
    }

    private N take(Iterator<N> nodes) {
        return nodes.hasNext() ? nodes.next() : null;
    }
}
