// Idea: Dijkstra's algorithm. The cheapest node in the heap is final, so go on from there.
// Time O((n + m) log(n + m)) for m buses, space O(n + m).
function cheapestTrip(n: number, fare: number, buses: number[][]): number {
    // What are the edges and their weights?
    const edgesFrom: [next: number, weight: number][][] = Array.from({ length: n }, () => []);
    for (let stop = 1; stop < n; stop++) {
        edgesFrom[stop - 1].push([stop, fare]);
        edgesFrom[stop].push([stop - 1, fare]);
    }
    for (const [a, b, price] of buses) {
        edgesFrom[a].push([b, price]);
    }

    const best: number[] = new Array(n).fill(Infinity);
    const heap = new BinaryHeap<[cost: number, node: number]>((a, b) => a[0] - b[0]);
    best[0] = 0; // Where does the search start?
    heap.push([0, 0]);
    while (heap.size > 0) {
        const [cost, node] = heap.pop();
        if (cost > best[node]) {
            continue; // This pair is out of date.
        }
        for (const [next, weight] of edgesFrom[node]) {
            if (cost + weight < best[next]) {
                best[next] = cost + weight;
                heap.push([best[next], next]);
            }
        }
    }
    return best[n - 1]; // Which distances are wanted?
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
