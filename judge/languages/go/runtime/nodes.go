package drive

import "strconv"

// A submission may define its own node types, so each structure is given as a function from a
// node to its fields.
type (
	Linked[N any]       func(*N) (value *int, next **N)
	Tree[N any]         func(*N) (value *int, left, right **N)
	Graph[N any]        func(*N) (value *int, neighbors *[]*N)
	RandomLinked[N any] func(*N) (value *int, next, random **N)
)

// Each node that was read.
var originals []any

func newNode[N any]() *N {
	node := new(N)
	originals = append(originals, node)
	return node
}

// A walk meets each node at most once, and in a copy none that was read.
type walk struct{ seen, forbidden map[any]bool }

func newWalk(isCopy bool) walk {
	w := walk{map[any]bool{}, map[any]bool{}}
	if isCopy {
		for _, node := range originals {
			w.forbidden[node] = true
		}
	}
	return w
}

func (w walk) firstVisit(node any) bool {
	if w.forbidden[node] {
		fault("not_a_copy")
	}
	before := len(w.seen)
	w.seen[node] = true
	return len(w.seen) > before
}

func requireNode[N any](node *N) {
	if node == nil {
		fault("wrong_type", "got=nil", "expected=node")
	}
}

func readMember[N any](nodes []*N, valueOf func(*N) int) *N {
	value := Int.Read()
	for _, node := range nodes {
		if node != nil && valueOf(node) == value {
			return node
		}
	}
	return nil
}

func member[N any](valueOf func(*N) int) Codec[*N] {
	return Codec[*N]{Write: func(node *N) {
		requireNode(node)
		Int.Write(valueOf(node))
	}}
}

func writeNodes[N any](nodes []*N, valueOf func(*N) int) {
	Int.Write(len(nodes))
	for _, node := range nodes {
		if node == nil {
			WriteNull()
		} else {
			Int.Write(valueOf(node))
		}
	}
}

func (fields Linked[N]) Codec(isCopy bool) Codec[*N] {
	write := func(head *N) { writeNodes(fields.nodes(head, isCopy), fields.value) }
	return Codec[*N]{fields.read, write}
}

// Member writes one node of an argument, as its value.
func (fields Linked[N]) Member() Codec[*N] { return member(fields.value) }

func (fields Linked[N]) ReadMember(head *N) *N {
	return readMember(fields.nodes(head, false), fields.value)
}

// ReadCycle links the tail back to the node whose index it reads, unless that is -1.
func (fields Linked[N]) ReadCycle(head *N) {
	if index := Int.Read(); index >= 0 {
		nodes := fields.nodes(head, false)
		_, end := fields(nodes[len(nodes)-1])
		*end = nodes[index]
	}
}

// ReadShared makes `second` end in as many nodes of `first` as it reads, and returns its new head.
func (fields Linked[N]) ReadShared(first, second *N) *N {
	if count := Int.Read(); count > 0 {
		kept, own, link := fields.nodes(first, false), fields.nodes(second, false), &second
		if count < len(own) {
			_, link = fields(own[len(own)-count-1])
		}
		*link = kept[len(kept)-count]
	}
	return second
}

func (fields Linked[N]) value(node *N) int {
	value, _ := fields(node)
	return *value
}

func (fields Linked[N]) read() (head *N) {
	end := &head
	for left := Int.Read(); left > 0; left-- {
		*end = newNode[N]()
		value, rest := fields(*end)
		*value, end = Int.Read(), rest
	}
	return head
}

func (fields Linked[N]) nodes(node *N, isCopy bool) (found []*N) {
	for w := newWalk(isCopy); node != nil; {
		if !w.firstVisit(node) {
			fault("cyclic_list")
		}
		_, rest := fields(node)
		found, node = append(found, node), *rest
	}
	return found
}

func (fields Tree[N]) Codec(isCopy bool) Codec[*N] {
	write := func(root *N) { writeNodes(fields.nodes(root, isCopy), fields.value) }
	return Codec[*N]{fields.read, write}
}

// Member writes one node of an argument, as its value.
func (fields Tree[N]) Member() Codec[*N] { return member(fields.value) }

func (fields Tree[N]) ReadMember(root *N) *N {
	return readMember(fields.nodes(root, false), fields.value)
}

func (fields Tree[N]) value(node *N) int {
	value, _, _ := fields(node)
	return *value
}

func (fields Tree[N]) read() (root *N) {
	places := []**N{&root}
	for i, count := 0, Int.Read(); i < count; i++ {
		if token := next(); token != "null" {
			*places[i] = newNode[N]()
			value, left, right := fields(*places[i])
			*value, _ = strconv.Atoi(token)
			places = append(places, left, right)
		}
	}
	return root
}

// The level order, with nil for a gap.
func (fields Tree[N]) nodes(root *N, isCopy bool) []*N {
	order, w := []*N{root}, newWalk(isCopy)
	end := 0
	for i := 0; i < len(order); i++ {
		if order[i] == nil {
			continue
		}
		if !w.firstVisit(order[i]) {
			fault("not_a_tree")
		}
		_, left, right := fields(order[i])
		order, end = append(order, *left, *right), i+1
	}
	return order[:end]
}

func (fields Graph[N]) Codec(isCopy bool) Codec[*N] {
	write := func(start *N) {
		nodes := fields.numbered(fields.nodes(start, isCopy))
		Int.Write(len(nodes))
		for _, node := range nodes {
			_, neighbors := fields(node)
			writeNodes(*neighbors, fields.value)
		}
	}
	return Codec[*N]{fields.read, write}
}

func (fields Graph[N]) value(node *N) int {
	value, _ := fields(node)
	return *value
}

func (fields Graph[N]) read() *N {
	nodes := readMany(Codec[*N]{Read: newNode[N]}, Int.Read())
	neighbor := Codec[*N]{Read: func() *N { return nodes[Int.Read()-1] }}
	for i, node := range nodes {
		value, neighbors := fields(node)
		*value, *neighbors = i+1, readMany(neighbor, Int.Read())
	}
	if len(nodes) == 0 {
		return nil
	}
	return nodes[0]
}

func (fields Graph[N]) nodes(start *N, isCopy bool) (found []*N) {
	w := newWalk(isCopy)
	if start != nil && w.firstVisit(start) {
		found = append(found, start)
	}
	for i := 0; i < len(found); i++ {
		_, neighbors := fields(found[i])
		for _, other := range *neighbors {
			requireNode(other)
			if w.firstVisit(other) {
				found = append(found, other)
			}
		}
	}
	return found
}

func (fields Graph[N]) numbered(nodes []*N) []*N {
	ordered := make([]*N, len(nodes))
	for _, node := range nodes {
		index := fields.value(node) - 1
		if index < 0 || index >= len(nodes) || ordered[index] != nil {
			fault("misnumbered_graph")
		}
		ordered[index] = node
	}
	if len(nodes) > 0 && nodes[0] != ordered[0] {
		fault("wrong_start_node")
	}
	return ordered
}
