//! What the handle of a race, a field or a sim holds. A field lends its race as a handle, and a sim both.

use chicane::{Field, MAX_RACERS as N, Race, Sim};

use crate::prelude::*;

pub(crate) enum Owner {
    Race(Box<[Race<N>; 1]>),
    Field(Box<[Field<N>; 1]>),
    Sim(Box<[Sim<N>; 1]>),
}

/// An `EMPTY` race, field or sim on the heap. A vector is filled in place, where `Box::new` may use the stack.
macro_rules! empty {
    ($type:ident) => {{
        let Ok(boxed) = Box::<[$type<N>; 1]>::try_from(vec![$type::EMPTY]) else {
            unreachable!("it has one item")
        };
        Owner::$type(boxed)
    }};
}

fn only_lent() -> Failure {
    ChicaneResult::Refused.because("the handle is part of another, and can only be read")
}

/// Makes a handle of the owners from which its value can be read, and those through which it can be changed.
macro_rules! owned {
    ($handle:ident: $type:ident { $($owner:pat => $get:expr,)+ } mut { $($owner_mut:pat => $get_mut:expr,)+ }) => {
        impl Handle for $handle {
            type Native = $type<N>;

            fn read<T>(&self, work: impl FnOnce(&$type<N>) -> Outcome<T>) -> Outcome<T> {
                #[allow(unreachable_patterns, reason = "every owner has a race")]
                match &*self.owner().read()? {
                    $($owner => work($get),)+
                    _ => Err(only_lent()),
                }
            }

            fn write<T>(&self, work: impl FnOnce(&mut $type<N>) -> Outcome<T>) -> Outcome<T> {
                match &mut *self.owner().write()? {
                    $($owner_mut => work($get_mut),)+
                    _ => Err(only_lent()),
                }
            }
        }

        impl $handle {
            /// With nobody in it, and no track yet.
            pub(crate) fn empty() -> Self {
                Self::of(empty!($type))
            }
        }

        impl From<&$type<N>> for $handle {
            fn from(source: &$type<N>) -> Self {
                let mut owner = empty!($type);
                if let Owner::$type(copy) = &mut owner {
                    copy[0].clone_from(source);
                }
                Self::of(owner)
            }
        }
    };
}

owned! {
    ChicaneRace: Race {
        Owner::Race(race) => &race[0],
        Owner::Field(field) => field[0].race(),
        Owner::Sim(sim) => sim[0].race(),
    } mut {
        Owner::Race(race) => &mut race[0],
    }
}

owned! {
    ChicaneField: Field {
        Owner::Field(field) => &field[0],
        Owner::Sim(sim) => sim[0].field(),
    } mut {
        Owner::Field(field) => &mut field[0],
        Owner::Sim(sim) => sim[0].field_mut(),
    }
}

owned! {
    ChicaneSim: Sim {
        Owner::Sim(sim) => &sim[0],
    } mut {
        Owner::Sim(sim) => &mut sim[0],
    }
}
