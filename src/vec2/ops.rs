//! The arithmetic operators, and sums and products of iterators.
//!
//! They are `#[inline(always)]` because that is the only inlining a debug build does.

use core::iter::{Product, Sum};
use core::ops::{
    Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign,
};

use num_traits::{ConstZero, Num, One, Zero};

use super::Vec2;
use crate::number::primitive::for_each_primitive;

/// Given `$lhs op $rhs`, adds the three forms that take references.
macro_rules! by_reference {
    ([$($generics:tt)*] $Op:ident::$op:ident, $lhs:ty, $rhs:ty => $output:ty) => {
        impl<$($generics)*> $Op<&$rhs> for $lhs {
            type Output = $output;
            #[inline(always)]
            fn $op(self, rhs: &$rhs) -> $output {
                <$lhs as $Op<$rhs>>::$op(self, *rhs)
            }
        }

        impl<$($generics)*> $Op<$rhs> for &$lhs {
            type Output = $output;
            #[inline(always)]
            fn $op(self, rhs: $rhs) -> $output {
                <$lhs as $Op<$rhs>>::$op(*self, rhs)
            }
        }

        impl<$($generics)*> $Op<&$rhs> for &$lhs {
            type Output = $output;
            #[inline(always)]
            fn $op(self, rhs: &$rhs) -> $output {
                <$lhs as $Op<$rhs>>::$op(*self, *rhs)
            }
        }
    };
}

/// Given `Vec2<T> op $rhs`, adds `op=` by value and by reference.
macro_rules! assigning {
    ([$($generics:tt)*] $Op:ident::$op:ident, $Assign:ident::$assign:ident, $rhs:ty) => {
        impl<$($generics)*> $Assign<$rhs> for Vec2<T> {
            #[inline(always)]
            fn $assign(&mut self, rhs: $rhs) {
                *self = <Self as $Op<$rhs>>::$op(*self, rhs);
            }
        }

        impl<$($generics)*> $Assign<&$rhs> for Vec2<T> {
            #[inline(always)]
            fn $assign(&mut self, rhs: &$rhs) {
                *self = <Self as $Op<$rhs>>::$op(*self, *rhs);
            }
        }
    };
}

macro_rules! operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident) => {
        impl<T: $Op<Output = T>> $Op for Vec2<T> {
            type Output = Self;
            #[inline(always)]
            fn $op(self, rhs: Self) -> Self {
                Self { x: self.x.$op(rhs.x), y: self.y.$op(rhs.y) }
            }
        }
        by_reference!([T: Copy + $Op<Output = T>] $Op::$op, Vec2<T>, Vec2<T> => Vec2<T>);
        assigning!([T: Copy + $Op<Output = T>] $Op::$op, $Assign::$assign, Vec2<T>);

        // The bound is `Num`, which `Vec2` does not implement. With a looser one, `Vec2::ZERO + p`
        // could also mean a vector of vectors plus a scalar, and would not infer.
        impl<T: Copy + Num> $Op<T> for Vec2<T> {
            type Output = Self;
            #[inline(always)]
            fn $op(self, rhs: T) -> Self {
                Self { x: self.x.$op(rhs), y: self.y.$op(rhs) }
            }
        }
        by_reference!([T: Copy + Num] $Op::$op, Vec2<T>, T => Vec2<T>);
        assigning!([T: Copy + Num] $Op::$op, $Assign::$assign, T);
    };
}

operator!(Add::add, AddAssign::add_assign);
operator!(Sub::sub, SubAssign::sub_assign);
operator!(Mul::mul, MulAssign::mul_assign);
operator!(Div::div, DivAssign::div_assign);
operator!(Rem::rem, RemAssign::rem_assign);

/// `2.0 * v` and its kin. A generic `T` cannot stand on the left, so each number gets its own.
macro_rules! number_on_the_left {
    ($($number:ident)*) => {$(
        number_on_the_left!($number, Add::add);
        number_on_the_left!($number, Sub::sub);
        number_on_the_left!($number, Mul::mul);
        number_on_the_left!($number, Div::div);
    )*};
    ($number:ident, $Op:ident::$op:ident) => {
        impl $Op<Vec2<$number>> for $number {
            type Output = Vec2<$number>;
            #[inline(always)]
            fn $op(self, rhs: Vec2<$number>) -> Vec2<$number> {
                Vec2 { x: self.$op(rhs.x), y: self.$op(rhs.y) }
            }
        }
        by_reference!([] $Op::$op, $number, Vec2<$number> => Vec2<$number>);
    };
}
for_each_primitive!(number_on_the_left);

impl<T: Neg<Output = T>> Neg for Vec2<T> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}

impl<T: Copy + Neg<Output = T>> Neg for &Vec2<T> {
    type Output = Vec2<T>;
    #[inline(always)]
    fn neg(self) -> Vec2<T> {
        -*self
    }
}

impl<T: Zero> Zero for Vec2<T> {
    #[inline]
    fn zero() -> Self {
        Self::new(T::zero(), T::zero())
    }

    #[inline]
    fn is_zero(&self) -> bool {
        self.x.is_zero() && self.y.is_zero()
    }
}

impl<T: ConstZero> ConstZero for Vec2<T> {
    const ZERO: Self = Self::ZERO;
}

impl<T: Zero> Sum for Vec2<T> {
    fn sum<I: Iterator<Item = Self>>(vectors: I) -> Self {
        vectors.fold(Self::zero(), Add::add)
    }
}

impl<'a, T: Copy + Zero> Sum<&'a Self> for Vec2<T> {
    fn sum<I: Iterator<Item = &'a Self>>(vectors: I) -> Self {
        vectors.copied().sum()
    }
}

impl<T: One> Product for Vec2<T> {
    fn product<I: Iterator<Item = Self>>(vectors: I) -> Self {
        vectors.fold(Self::new(T::one(), T::one()), Mul::mul)
    }
}

impl<'a, T: Copy + One> Product<&'a Self> for Vec2<T> {
    fn product<I: Iterator<Item = &'a Self>>(vectors: I) -> Self {
        vectors.copied().product()
    }
}
