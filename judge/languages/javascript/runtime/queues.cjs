// Queues with the interface of the datastructures-js packages, which LeetCode provides.
"use strict";

// A ring whose capacity is a power of two.
class Deque {
    #slots;
    #start;
    #size;

    constructor(elements) {
        this.clear();
        for (const element of elements ?? []) {
            this.pushBack(element);
        }
    }

    static fromArray(elements) {
        return new this(elements);
    }

    #slot(index) {
        return (this.#start + index) & (this.#slots.length - 1);
    }

    #makeRoom() {
        if (this.#size === this.#slots.length) {
            this.#slots = this.toArray().concat(new Array(this.#size).fill(null));
            this.#start = 0;
        }
    }

    pushFront(element) {
        this.#makeRoom();
        this.#start = this.#slot(-1);
        this.#slots[this.#start] = element;
        this.#size++;
        return this;
    }

    pushBack(element) {
        this.#makeRoom();
        this.#slots[this.#slot(this.#size++)] = element;
        return this;
    }

    popFront() {
        const element = this.front();
        if (this.#size > 0) {
            this.#slots[this.#start] = null;
            this.#start = this.#slot(1);
            this.#size--;
        }
        return element;
    }

    popBack() {
        const element = this.back();
        if (this.#size > 0) {
            this.#slots[this.#slot(--this.#size)] = null;
        }
        return element;
    }

    // A free slot holds null, which is also what an empty queue gives.
    front() {
        return this.#slots[this.#start];
    }

    back() {
        return this.#slots[this.#slot(this.#size - 1)];
    }

    size() {
        return this.#size;
    }

    isEmpty() {
        return this.#size === 0;
    }

    toArray() {
        return Array.from({ length: this.#size }, (_, index) => this.#slots[this.#slot(index)]);
    }

    clone() {
        return new this.constructor(this.toArray());
    }

    clear() {
        this.#slots = new Array(8).fill(null);
        this.#start = this.#size = 0;
    }
}

class Queue extends Deque {
    enqueue(element) {
        return this.pushBack(element);
    }

    dequeue() {
        return this.popFront();
    }

    push(element) {
        return this.enqueue(element);
    }

    pop() {
        return this.dequeue();
    }
}

// A binary heap. As in sort(), compare(a, b) > 0 puts b first.
class PriorityQueue {
    #heap = [];
    #compare;

    constructor(options, elements) {
        this.#compare = options?.compare ?? options;
        if (typeof this.#compare !== "function") {
            throw new TypeError("a PriorityQueue needs a compare function");
        }
        for (const element of elements ?? []) {
            this.#insert(element);
        }
    }

    static fromArray(elements, options) {
        return new this(options, elements);
    }

    #insert(element) {
        const heap = this.#heap;
        let index = heap.length;
        while (index > 0 && this.#compare(heap[(index - 1) >> 1], element) > 0) {
            heap[index] = heap[(index - 1) >> 1];
            index = (index - 1) >> 1;
        }
        heap[index] = element;
    }

    enqueue(element) {
        this.#insert(element);
        return this;
    }

    dequeue() {
        const heap = this.#heap;
        if (heap.length <= 1) {
            return heap.pop() ?? null;
        }
        const first = heap[0];
        const last = heap.pop();
        let index = 0;
        for (let child = 1; child < heap.length; child = 2 * index + 1) {
            if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) {
                child++;
            }
            if (!(this.#compare(last, heap[child]) > 0)) {
                break;
            }
            heap[index] = heap[child];
            index = child;
        }
        heap[index] = last;
        return first;
    }

    push(...entry) {
        return this.enqueue(...entry);
    }

    pop() {
        return this.dequeue();
    }

    front() {
        return this.#heap[0] ?? null;
    }

    back() {
        return this.isEmpty()
            ? null
            : this.#heap.reduce((a, b) => (this.#compare(a, b) > 0 ? a : b));
    }

    contains(test) {
        return this.#heap.some((element) => test(element));
    }

    remove(test) {
        const removed = [];
        const kept = [];
        for (const element of this.toArray()) {
            (test(element) ? removed : kept).push(element);
        }
        // A sorted array is a heap.
        this.#heap = kept;
        return removed;
    }

    size() {
        return this.#heap.length;
    }

    isEmpty() {
        return this.#heap.length === 0;
    }

    // A heap's comparer need only say "b first" or not, which is too little for sort().
    toArray() {
        const copy = new PriorityQueue(this.#compare);
        copy.#heap = this.#heap.slice();
        return this.#heap.map(() => copy.dequeue());
    }

    clear() {
        this.#heap = [];
    }

    // As in the package, iterating empties the queue.
    *[Symbol.iterator]() {
        while (!this.isEmpty()) {
            yield this.dequeue();
        }
    }
}

// What version 5 of the package gives out, where version 6 gives the element itself.
class Entry {
    constructor(priority, element) {
        this.priority = priority;
        this.element = element;
    }
}

// Pasted code is written for either version. That for 5 gives priorities, or reads `.element`.
function keyedQueue(sign, readsElement) {
    return class extends PriorityQueue {
        #priority;

        constructor(options, elements) {
            const key = typeof options === "function" ? options : (element) => element;
            const rank = (held) => (held instanceof Entry ? held.priority : key(held));
            const byRank = (a, b) => {
                const first = rank(a);
                const second = rank(b);
                return first < second ? -sign : first > second ? sign : 0;
            };
            super(options?.compare ?? byRank, elements);
            this.#priority = options?.priority ?? (readsElement && !options ? key : null);
        }

        static from(entries) {
            const held = Array.from(entries, ([element, priority]) => new Entry(priority, element));
            return new this(undefined, held);
        }

        enqueue(element, priority = this.#priority?.(element)) {
            return super.enqueue(priority === undefined ? element : new Entry(priority, element));
        }
    };
}

function queues(readsElement) {
    class MinPriorityQueue extends keyedQueue(1, readsElement) {}
    class MaxPriorityQueue extends keyedQueue(-1, readsElement) {}
    return { PriorityQueue, MinPriorityQueue, MaxPriorityQueue, Queue, Deque };
}

module.exports = { queues };
