//! The enums. Text formats save a variant's name and binary ones its index, so both are the format.

use serde::{Deserialize, Serialize};

use super::fields::saved_as;
use crate::blend::ease::Ease;
use crate::motion::tween::Repeat;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Repeat", rename = "Repeat")]
enum RepeatNames {
    Once,
    Loop,
    PingPong,
}

saved_as!(Repeat, RepeatNames, Ok);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ease", rename = "Ease")]
#[rustfmt::skip]
enum EaseNames {
    Linear, Smoothstep, Smootherstep,
    QuadIn, QuadOut, QuadInOut,
    CubicIn, CubicOut, CubicInOut,
    QuartIn, QuartOut, QuartInOut,
    QuintIn, QuintOut, QuintInOut,
    SineIn, SineOut, SineInOut,
    ExpoIn, ExpoOut, ExpoInOut,
    CircIn, CircOut, CircInOut,
    BackIn, BackOut, BackInOut,
    ElasticIn, ElasticOut, ElasticInOut,
    BounceIn, BounceOut, BounceInOut,
}

saved_as!(Ease, EaseNames, Ok);
