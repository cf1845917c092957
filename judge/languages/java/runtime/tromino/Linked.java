package tromino;

import java.util.ArrayList;
import java.util.List;

public abstract class Linked<N> extends Structure<N> {
    protected abstract N next(N node);

    protected abstract void link(N node, N next);

    /** Links the tail back to the node whose index it reads, unless that is -1. */
    public final void readCycle(N head) {
        int index = Wire.nextInt();
        if (index >= 0) {
            List<N> nodes = nodes(head, new Walk(false));
            link(nodes.get(nodes.size() - 1), nodes.get(index));
        }
    }

    @Override
    final N read() {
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
