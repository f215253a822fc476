//! Ways to say what a type offers, each of which compiles only if it does.

use std::panic::{RefUnwindSafe, UnwindSafe};

/// What every released type is without saying so.
pub trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

/// A value and a reference to it both convert into a name.
pub trait Named {}
impl<T> Named for T where &'static str: From<T> + for<'a> From<&'a T> {}

pub fn any<T>() -> T {
    unreachable!("nothing here is run")
}

macro_rules! traits {
    ($type:ty { $($bound:path),* $(,)? }) => {
        const _: () = {
            const fn implements<T: claims::Auto $(+ $bound)*>() {}
            implements::<$type>();
        };
    };
}

/// Without a closing `..`, the struct can also be written as a literal.
macro_rules! fields {
    ($name:ident { $($field:ident: $type:ty,)* .. }) => {
        const _: fn($name) -> ($($type,)*) = |value| ($(value.$field,)*);
    };
    ($name:ident { $($field:ident: $type:ty),* $(,)? }) => {
        const _: fn($($type),*) -> $name = |$($field),*| $name { $($field),* };
    };
}

/// An `exhaustive` enum is matched without a wildcard, and a `numbered` one is cast to integers.
macro_rules! variants {
    (exhaustive $($word:ident)+ { $($variants:tt)* }) => {
        variants!($($word)+ { $($variants)* });
        variants!(@match $($word)+ { $($variants)* });
    };
    (@match numbered $($rest:tt)*) => {
        variants!(@match $($rest)*);
    };
    (@match enum $name:ident { $($variant:ident $(($($_t:tt)*))? $({$($_f:tt)*})?),* $(,)? }) => {
        const _: fn($name) = |value| match value {
            $($name::$variant { .. } => {})*
        };
    };
    (numbered enum $name:ident { $($variant:ident),* $(,)? }) => {
        const _: () = {
            enum Released { $($variant),* }
            $(assert!($name::$variant as usize == Released::$variant as usize);)*
        };
    };
    (enum $name:ident {
        $($variant:ident $(($($item:ty),*))? $({$($field:ident: $type:ty),*})?),* $(,)?
    }) => {
        $(const _: fn() -> $name = || $name::$variant
            $(($(claims::any::<$item>()),*))?
            $({$($field: claims::any::<$type>()),*})?;)*
    };
}

/// Each function is called from one of the same signature.
macro_rules! functions {
    ($name:ident {}) => {};
    ($name:ident { const $($rest:tt)* }) => {
        functions!($name [const] { $($rest)* });
    };
    ($name:ident $([$const:tt])? {
        fn $function:ident $(<$life:lifetime>)? ($($argument:ident: $type:ty),*) $(-> $result:ty)?;
        $($rest:tt)*
    }) => {
        const _: () = {
            $($const)? fn call $(<$life>)? ($($argument: $type),*) $(-> $result)? {
                $name::$function($($argument),*)
            }
        };
        functions!($name { $($rest)* });
    };
}
