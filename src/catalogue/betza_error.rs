use std::fmt;

use crate::message::{Message, reasons};

/// Why a Betza text was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
pub struct BetzaError {
    /// The place of the character at fault, counted from 1.
    pub place: usize,
    /// That character, unless the text is empty.
    pub sign: Option<char>,
    /// What is wrong with it.
    #[serde(flatten)]
    pub fault: BetzaFault,
}

impl BetzaError {
    /// A name for this kind of error that stays the same in every release.
    pub fn code(&self) -> &'static str {
        "bad-betza"
    }

    /// Its code, its arguments and its English.
    pub fn to_message(&self) -> Message {
        let message = format!("This Betza text cannot be read: {self}.");
        Message { message, ..Message::new(self.code(), self) }
    }
}

impl fmt::Display for BetzaError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(sign) = self.sign {
            write!(f, "“{}” at place {} ", sign.escape_debug(), self.place)?;
        }
        self.fault.fmt(f)
    }
}

reasons! {
    /// What is wrong with a character of a Betza text.
    pub enum BetzaFault {
        #[error("it is empty, and needs a move such as N or mRcpR")]
        Empty,
        #[error("is past the limit of {limit} characters")]
        TooLong { limit: usize },
        #[error("is not Betza notation that goChess knows")]
        NotBetza,
        #[error("is no leap that goChess knows: use W F D N A H C Z G, or K R B Q")]
        UnknownLeap,
        #[error("is no modifier that goChess knows")]
        UnknownModifier,
        #[error("is a modifier, and no leap in upper case follows it")]
        LoneModifier,
        #[error("cannot go with the “{earlier}” before it")]
        SecondModifier { earlier: char },
        #[error("makes only D, A, H, G and N lame")]
        CannotBeLame,
        #[error("makes a hopper only of a W or F rider, such as R, B or Q")]
        CannotHop,
        #[error("needs f, b, l or r before it")]
        LoneHalf,
        #[error("makes no direction of this leap with “{earlier}”")]
        NoDirection { earlier: char },
        #[error("is a range, which follows a single letter: N2")]
        LoneRange,
        #[error("begins the range {range}, which must be 0 or 2 to 18")]
        BadRange { range: String },
        #[error("belongs in brackets, as in [W?aD]")]
        OutsideBrackets,
        #[error("cannot go before brackets, as only m and c can")]
        BeforeBrackets,
        #[error("is never closed: write two legs as in [W-F]")]
        Unclosed,
        #[error("stands where the first leg, W, F, D, A or K, must")]
        NotFirstLeg,
        #[error("stands where “-” or “?” must")]
        NotJoint,
        #[error("stands where the second leg, W, F, D, A, K, R or B, must")]
        NotSecondLeg,
        #[error("stands where “]” must")]
        NotBracket,
    }
}
