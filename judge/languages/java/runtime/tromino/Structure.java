package tromino;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** A list, tree or graph. Only the driver knows its nodes, which a submission may define. */
public abstract class Structure<N> {
    /** Each node that was read. */
    static final List<Object> originals = new ArrayList<>();

    protected abstract N make(int value);

    protected abstract int value(N node);

    abstract N read();

    /** In the order in which they are written, with null for a gap. */
    abstract List<N> nodes(N start, Walk walk);

    void writeNodes(List<N> nodes, Walk walk) {
        Wire.put(nodes.size());
        for (N node : nodes) {
            writeNode(node);
        }
    }

    void writeNode(N node) {
        if (node == null) {
            Wire.put("null");
        } else {
            Wire.put(value(node));
        }
    }

    public final Codec codec(boolean copy) {
        return new Codec() {
            @Override
            public Object read() {
                return Structure.this.read();
            }

            @Override
            @SuppressWarnings("unchecked")
            public void write(Object start) {
                Walk walk = new Walk(copy);
                writeNodes(nodes((N) start, walk), walk);
            }
        };
    }

    /** One node of an earlier argument, which is given by its value. */
    public final N readMember(N start) {
        int wanted = Wire.nextInt();
        for (N node : nodes(start, new Walk(false))) {
            if (node != null && value(node) == wanted) {
                return node;
            }
        }
        return null;
    }

    public final void writeMember(N node) {
        Wire.require(node, "node");
        Wire.put(value(node));
    }

    final N original(int value) {
        N node = make(value);
        originals.add(node);
        return node;
    }

    /** Meets each node at most once, and in a copy none that was read. */
    static final class Walk {
        private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        private final Set<Object> forbidden = Collections.newSetFromMap(new IdentityHashMap<>());

        Walk(boolean copy) {
            if (copy) {
                forbidden.addAll(originals);
            }
        }

        boolean forbids(Object node) {
            return forbidden.contains(node);
        }

        boolean firstVisit(Object node) {
            if (forbids(node)) {
                Wire.fault("not_a_copy");
            }
            return seen.add(node);
        }
    }
}
