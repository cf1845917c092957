// Idea: keep the times at which the tills become free in a min-heap, and always use the earliest.
// Time O((n + k) log k) for n customers and k tills, space O(k).
function closingTime(durations: number[], tills: number): number {
    const heap = new BinaryHeap<number>((a, b) => a - b);
    for (let till = 0; till < tills; till++) {
        heap.push(0); // What are the first candidates?
    }
    let closing = 0;
    for (const duration of durations) {
        const start = heap.pop(); // Take the best candidate.
        const finish = start + duration; // Use it.
        closing = Math.max(closing, finish);
        heap.push(finish); // Which new candidates does that give?
    }
    return closing;
}

// The language has no heap of its own. The top is the item that sort(compare) would put first.
class BinaryHeap<T> {
    private readonly items: T[] = [];
    private readonly compare: (a: T, b: T) => number;

    constructor(compare: (a: T, b: T) => number) {
        this.compare = compare;
    }

    get size(): number {
        return this.items.length;
    }

    peek(): T {
        return this.items[0];
    }

    // The new item starts at the end, and rises.
    push(item: T): void {
        const { items, compare } = this;
        items.push(item);
        let at = items.length - 1;
        while (at > 0) {
            const parent = Math.floor((at - 1) / 2);
            if (compare(items[parent], items[at]) <= 0) {
                break;
            }
            [items[at], items[parent]] = [items[parent], items[at]];
            at = parent;
        }
    }

    // The last item moves to the top, and sinks. The heap must not be empty.
    pop(): T {
        const { items, compare } = this;
        const top = items[0];
        items[0] = items[items.length - 1];
        items.pop();
        let at = 0;
        for (let child = 1; child < items.length; child = 2 * at + 1) {
            if (child + 1 < items.length && compare(items[child + 1], items[child]) < 0) {
                child++;
            }
            if (compare(items[at], items[child]) <= 0) {
                break;
            }
            [items[at], items[child]] = [items[child], items[at]];
            at = child;
        }
        return top;
    }
}
