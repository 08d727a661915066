"""Reverse-mode automatic differentiation over arrays, each operation beside its rule.

A rule takes `g`, the gradient at an operation's result, and returns the gradient at one
of its inputs.
"""

import operator
from collections.abc import Callable, Container, Iterator, Sequence
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from nntour import activations
from nntour.arrays import Array

Rule = Callable[[Array], Array]
OPERATORS: dict[np.ufunc, Callable[..., Node]] = {
    np.add: operator.add,
    np.subtract: operator.sub,
    np.multiply: operator.mul,
    np.divide: operator.truediv,
    np.matmul: operator.matmul,
    np.power: operator.pow,
}


class ArrayManners:
    """Lets a node be used much as an array is. Chapter 7 needs none of this."""

    value: Array

    @property
    def shape(self) -> tuple[int, ...]:
        """The shape of the value."""
        return self.value.shape

    @property
    def T(self) -> Node:
        """The axes in reverse order."""
        return self.transpose(*reversed(range(self.value.ndim)))

    def transpose(self: Any, *axes: int) -> Node:
        """The axes in this order. The gradient's are put back as they were."""
        back = np.argsort(np.arange(self.value.ndim)[[*axes]])
        return Node(self.value.transpose(axes), (self, lambda g: g.transpose(back)))

    def reshape(self: Any, *shape: Any) -> Node:
        """The same numbers in another shape. The gradient gets the old one."""
        return Node(self.value.reshape(*shape), (self, lambda g: g.reshape(self.shape)))

    def __getitem__(self: Any, where: Any) -> Node:
        return pick(self, where)

    def __repr__(self) -> str:
        return f"Node({np.array2string(self.value, separator=', ', prefix='Node(')})"

    def __array_ufunc__(self, ufunc: np.ufunc, how: str, *inputs: Any, **_: Any) -> Any:
        """NumPy comes here for `array @ node`, and for `np.exp(node)`."""
        if how == "__call__" and ufunc in OPERATORS and not _:
            a, b = (_node(value, like=self) for value in inputs)
            return OPERATORS[ufunc](a, b)
        return self.__array__()

    def __array__(self, *_: Any, **__: Any) -> Array:
        raise TypeError(
            "NumPy's functions and arrays cannot carry a gradient. Use exp, log, relu, "
            "softplus or total from nntour.autodiff, or take the node's .value."
        )


class Node(ArrayManners):
    """A value, with a (parent, rule) pair for each node it was made from."""

    numbers = count()

    def __init__(self, value: ArrayLike, *parents: tuple[Node, Rule]):
        self.value = np.asarray(value) if parents else _floats(value)
        self.parents = parents
        self.number = next(Node.numbers)  # always above its parents' numbers

    def __add__(self, other: Any) -> Node:
        return add(self, _node(other, like=self))

    def __sub__(self, other: Any) -> Node:
        return subtract(self, _node(other, like=self))

    def __mul__(self, other: Any) -> Node:
        return multiply(self, _node(other, like=self))

    def __truediv__(self, other: Any) -> Node:
        return self * _node(other, like=self) ** -1

    def __matmul__(self, other: Any) -> Node:
        return matmul_stacks(self, _node(other, like=self))

    def __pow__(self, k: Any) -> Node:
        return exp(k * log(self)) if isinstance(k, Node) else power(self, float(k))

    def __neg__(self) -> Node:
        return self * -1

    def __rsub__(self, other: Any) -> Node:
        return _node(other, like=self) - self

    def __rtruediv__(self, other: Any) -> Node:
        return _node(other, like=self) / self

    def __rmatmul__(self, other: Any) -> Node:
        return _node(other, like=self) @ self

    def __rpow__(self, other: Any) -> Node:
        return _node(other, like=self) ** self

    __radd__, __rmul__ = __add__, __mul__


def _floats(value: ArrayLike) -> Array:
    """A copy in float64, unless it is float32, which is twice as fast and stays so."""
    return np.array(
        value, np.float32 if np.asarray(value).dtype == np.float32 else float
    )


def _node(value: Any, like: ArrayManners) -> Node:
    """Plain numbers and arrays take the number type of the node that they meet."""
    return (
        value if isinstance(value, Node) else Node(np.asarray(value, like.value.dtype))
    )


def add(a: Node, b: Node) -> Node:
    """a + b hands its gradient to both sides unchanged."""
    return Node(a.value + b.value, (a, lambda g: g), (b, lambda g: g))


def subtract(a: Node, b: Node) -> Node:
    """a - b falls when b rises."""
    return Node(a.value - b.value, (a, lambda g: g), (b, lambda g: -g))


def multiply(a: Node, b: Node) -> Node:
    """In a * b, each side's slope is the other side's value."""
    A, B = a.value, b.value
    return Node(A * B, (a, lambda g: g * B), (b, lambda g: g * A))


def matmul(a: Node, b: Node) -> Node:
    """a @ b, with the two rules of backpropagation through a layer."""
    A, B = a.value, b.value
    return Node(A @ B, (a, lambda g: g @ B.T), (b, lambda g: A.T @ g))


def power(a: Node, k: float) -> Node:
    """a ** k, for a plain number k."""
    A = a.value
    return Node(A**k, (a, lambda g: g * k * A ** (k - 1) if k else 0 * g))


def relu(a: Node) -> Node:
    """The gradient passes only where the unit was on."""
    A = a.value
    return Node(A.clip(0, np.inf), (a, lambda g: g * (A > 0)))  # np.maximum, but faster


def softplus(a: Node) -> Node:
    """log(1 + exp(a)), whose slope is the sigmoid."""
    A = a.value
    return Node(activations.softplus(A), (a, lambda g: g * activations.sigmoid(A)))


def total(a: Node, axis: int | tuple[int, ...] | None = None) -> Node:
    """The sum of all entries, or along an axis: each gets the whole gradient."""
    A = a.value
    summed = A.sum() if axis is None else A.sum(axis, keepdims=True)  # the axis stays
    return Node(summed, (a, lambda g: np.broadcast_to(g, a.shape)))


def exp(a: Node) -> Node:
    """e to the power of a, which is its own slope."""
    E = np.exp(a.value)
    return Node(E, (a, lambda g: g * E))


def log(a: Node) -> Node:
    """The natural logarithm, whose slope is 1 / a."""
    A = a.value
    return Node(np.log(A), (a, lambda g: g / A))


def matmul_stacks(a: Node, b: Node) -> Node:
    """a @ b, where either may be a stack of matrices along its leading axes."""
    A, B = a.value, b.value
    if A.ndim < 2 or B.ndim < 2:
        raise ValueError("Here @ needs two matrices: make a vector (n, 1) first.")
    if A.ndim == B.ndim == 2:
        return matmul(a, b)
    if B.ndim == 2:  # one tall product is much faster than a stack of short ones
        return matmul(a.reshape(-1, A.shape[-1]), b).reshape(*A.shape[:-1], -1)
    return Node(A @ B, (a, lambda g: g @ B.mT), (b, lambda g: A.mT @ g))


def pick(a: Node, where: Any) -> Node:
    """a[where]: an entry gets a share of the gradient for each time it was picked."""
    A = a.value
    picked = A[where]

    def rule(g: Array) -> Array:
        shares = np.zeros(A.shape, A.dtype)
        if np.may_share_memory(picked, A):  # slices, which pick nothing twice
            shares[where] = g
        else:
            places = np.arange(A.size).reshape(A.shape)[where]
            np.add.at(shares.reshape(-1), places.ravel(), np.ravel(g))
        return shares

    return Node(picked, (a, rule))


def unbroadcast(g: Array, shape: tuple[int, ...]) -> Array:
    """Add up a gradient over every axis that broadcasting stretched."""
    if np.shape(g) == shape:
        return g
    stretched = (1,) * (np.ndim(g) - len(shape)) + shape  # new axes count as 1
    axes = tuple(i for i, size in enumerate(np.shape(g)) if size != stretched[i])
    return np.sum(g, axes).reshape(shape)


def newest_first(result: Node) -> list[Node]:
    """Every node that `result` depends on, each ahead of its parents."""
    found, waiting = set(), [result]
    while waiting:
        node = waiting.pop()
        if node not in found:
            found.add(node)
            waiting += [parent for parent, _ in node.parents]
    return sorted(found, key=lambda node: -node.number)


def flow_back(
    result: Node, g: ArrayLike = 1, skip: Container[Node] = ()
) -> Iterator[tuple[Node, dict[Node, Array]]]:
    """Let each node pay its parents. Yield it, and the gradients so far."""
    grads = {result: np.full_like(result.value, g)}
    for node in newest_first(result):
        for parent, rule in (pair for pair in node.parents if pair[0] not in skip):
            share = unbroadcast(rule(grads[node]), parent.shape)
            grads[parent] = grads[parent] + share if parent in grads else share
        yield node, grads


def gradients(
    result: Node, inputs: Sequence[Node], g: Array | None = None
) -> list[Array]:
    """The gradient of a one-number `result` for each input, in that input's shape.

    A result of any shape will do if `g` gives the gradient that has reached it.
    """
    if g is None and result.value.size != 1:
        raise ValueError(
            f"A gradient needs a result that is one number, but this one has shape "
            f"{result.value.shape}: add it up with total()."
        )
    found, wanted = {}, set(inputs)
    for node, grads in flow_back(result, 1 if g is None else g, _idle(result, wanted)):
        gradient = grads.pop(node, None)  # paid out, so its memory can be used again
        if node in wanted:
            found[node] = np.array(gradient)
    return [
        found[node] if node in found else np.zeros_like(node.value) for node in inputs
    ]


def _idle(result: Node, wanted: set[Node]) -> set[Node]:
    """The nodes that no wanted input went into, such as the data: they need no pay."""
    idle = set()
    for node in reversed(newest_first(result)):
        if node not in wanted and all(parent in idle for parent, _ in node.parents):
            idle.add(node)
    return idle


def finite_differences(
    f: Callable[[Array], float], w: ArrayLike, h: float = 1e-6
) -> Array:
    """Measure the gradient of `f` at `w` by nudging each entry both ways."""
    w = np.array(w, float)
    gradient = np.zeros_like(w)
    for i in np.ndindex(w.shape):
        up, down = w.copy(), w.copy()
        up[i] += h
        down[i] -= h
        gradient[i] = (f(up) - f(down)) / (2 * h)
    return gradient
