//! parry2d in its best form: the routine for the very pair of shapes, after a test of their bounds.

use parry2d::bounding_volume::{Aabb, BoundingVolume};
use parry2d::math::{Pose, Vector};
use parry2d::query::{self, Contact, ShapeCastHit, ShapeCastOptions, details};
use parry2d::shape::{Ball, Capsule, ConvexPolygon, Cuboid, SharedShape};

/// A shape around its own origin, with its pose and its bounds worked out beforehand.
pub struct Placed<S> {
    pub pose: Pose,
    pub bounds: Aabb,
    pub shape: S,
}

impl<A> Placed<A> {
    #[inline(always)]
    fn meets<B>(&self, other: &Placed<B>) -> bool {
        self.bounds.intersects(&other.bounds)
    }

    #[inline(always)]
    fn may_hit<B>(&self, motion: Vector, other: &Placed<B>) -> bool {
        self.bounds.merged(&self.bounds.translated(motion)).intersects(&other.bounds)
    }

    /// Where `other` is, seen from `self`. Neither is turned, so that takes only a subtraction.
    #[inline(always)]
    fn to<B>(&self, other: &Placed<B>) -> Pose {
        Pose::from_translation(other.pose.translation - self.pose.translation)
    }
}

/// Like ours, a cast reports no hit for a start that overlaps and leads out.
#[inline(always)]
pub fn options() -> ShapeCastOptions {
    ShapeCastOptions {
        stop_at_penetration: false,
        ..ShapeCastOptions::with_max_time_of_impact(1.0)
    }
}

pub trait Peer<B>: Sized {
    fn overlap(a: &Placed<Self>, b: &Placed<B>) -> bool;
    fn penetration(a: &Placed<Self>, b: &Placed<B>) -> Option<Contact>;
    fn cast(a: &Placed<Self>, motion: Vector, b: &Placed<B>) -> Option<ShapeCastHit>;
}

/// Implements `Peer` from three expressions. The last two run only if the bounds allow a contact.
macro_rules! peer {
    ($A:ty, $B:ty, |$a:ident, $motion:ident, $b:ident| $overlap:expr, $contact:expr, $cast:expr) => {
        impl Peer<$B> for $A {
            #[inline(always)]
            fn overlap($a: &Placed<$A>, $b: &Placed<$B>) -> bool {
                $overlap
            }

            #[inline(always)]
            fn penetration($a: &Placed<$A>, $b: &Placed<$B>) -> Option<Contact> {
                if $a.meets($b) { $contact } else { None }
            }

            #[inline(always)]
            fn cast($a: &Placed<$A>, $motion: Vector, $b: &Placed<$B>) -> Option<ShapeCastHit> {
                if $a.may_hit($motion, $b) { $cast } else { None }
            }
        }
    };
    ($A:ty, $B:ty, |$a:ident, $b:ident| $overlap:expr, $contact:expr) => {
        peer!($A, $B, |$a, motion, $b| $overlap, $contact, {
            let (pose, a, b) = ($a.to($b), &$a.shape, &$b.shape);
            details::cast_shapes_support_map_support_map(&pose, -motion, a, b, options())
        });
    };
    ($A:ty, $B:ty) => {
        peer!(
            $A,
            $B,
            |a, b| a.meets(b)
                && details::intersection_test_support_map_support_map(&a.to(b), &a.shape, &b.shape),
            details::contact_support_map_support_map(&a.to(b), &a.shape, &b.shape, 0.0)
        );
    };
}

peer!(
    Ball,
    Ball,
    |a, motion, b| details::intersection_test_ball_ball(a.to(b).translation, &a.shape, &b.shape),
    details::contact_ball_ball(&a.to(b), &a.shape, &b.shape, 0.0),
    details::cast_shapes_ball_ball(&a.to(b), -motion, &a.shape, &b.shape, options())
);
peer!(
    Ball,
    Cuboid,
    |a, b| a.meets(b)
        && details::intersection_test_ball_point_query(&a.to(b), &a.shape, &b.shape).intersecting,
    details::contact_ball_convex_polyhedron(&a.to(b), &a.shape, &b.shape, 0.0)
);
peer!(
    Cuboid,
    Cuboid,
    |a, b| a.meets(b),
    details::contact_cuboid_cuboid(&a.to(b), &a.shape, &b.shape, 0.0)
);
peer!(Capsule, ConvexPolygon);
peer!(ConvexPolygon, ConvexPolygon);
peer!(
    SharedShape,
    SharedShape,
    |a, motion, b| a.meets(b)
        && query::intersection_test(&a.pose, &*a.shape, &b.pose, &*b.shape)
            .is_ok_and(|answer| answer.intersecting),
    query::contact(&a.pose, &*a.shape, &b.pose, &*b.shape, 0.0).expect("supported"),
    query::cast_shapes(&a.pose, motion, &*a.shape, &b.pose, Vector::ZERO, &*b.shape, options())
        .expect("supported")
);
