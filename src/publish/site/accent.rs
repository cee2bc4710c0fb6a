//! The publisher's accent colour, in shades that can be read on light and on dark paper.
//!
//! Contrast is that of WCAG 2. Only `+`, `-`, `*` and `/` are used, which give the same bits everywhere.

use crate::series::recipe::Colour;

/// Level AA for text is 4.5. The rest is room for a browser's rounding.
const LEAST_CONTRAST: f64 = 4.6;
const BLACK: Colour = Colour([0; 3]);
const WHITE: Colour = Colour([255; 3]);
/// Of `--paper` and `--card` in `styles/base.css`, the one that is nearer the accent in each scheme.
const LIGHT_GROUND: Colour = Colour([0xfb, 0xfa, 0xf7]);
const DARK_GROUND: Colour = Colour([0x22, 0x25, 0x2b]);
/// More than Newton's method needs for the least value that it is given.
const ROOT_STEPS: usize = 30;

/// The rule that sets `--accent`.
pub fn rule(accent: Colour) -> String {
    let on_light = hexadecimal(readable(accent, LIGHT_GROUND, BLACK));
    let on_dark = hexadecimal(readable(accent, DARK_GROUND, WHITE));
    format!(":root {{\n  --accent: light-dark({on_light}, {on_dark});\n}}\n")
}

/// The colour itself, or else its first shade on the way to `extreme` that can be read on `ground`.
fn readable(colour: Colour, ground: Colour, extreme: Colour) -> Colour {
    let mut shades = (0..100).map(|percent| mixed(colour, extreme, percent));
    shades.find(|&shade| contrast(shade, ground) >= LEAST_CONTRAST).unwrap_or(extreme)
}

fn mixed(Colour(base): Colour, Colour(added): Colour, percent: u32) -> Colour {
    let channel = |at: usize| (u32::from(base[at]) * (100 - percent) + u32::from(added[at]) * percent) / 100;
    Colour([0, 1, 2].map(|at| channel(at) as u8))
}

fn contrast(one: Colour, other: Colour) -> f64 {
    let ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    if ratio < 1.0 { 1.0 / ratio } else { ratio }
}

fn luminance(Colour([red, green, blue]): Colour) -> f64 {
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

/// Undoes sRGB's gamma of 2.4, which is a square times that square's fifth root.
fn linear(channel: u8) -> f64 {
    let share = f64::from(channel) / 255.0;
    if share <= 0.04045 {
        return share / 12.92;
    }
    let base = (share + 0.055) / 1.055;
    let square = base * base;
    square * fifth_root(square)
}

fn fifth_root(value: f64) -> f64 {
    let mut root = 1.0;
    for _ in 0..ROOT_STEPS {
        root = (4.0 * root + value / (root * root * root * root)) / 5.0;
    }
    root
}

fn hexadecimal(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_is_that_of_wcag() {
        for channel in 11..=255 {
            let expected = ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
            assert!((linear(channel) - expected).abs() < 1e-12, "{channel}");
        }
        assert!((contrast(BLACK, WHITE) - 21.0).abs() < 1e-9);
    }

    #[test]
    fn any_accent_gets_readable_shades_and_a_readable_one_is_kept() {
        let levels = [0, 51, 128, 204, 255];
        for index in 0..125 {
            let accent = Colour([levels[index / 25], levels[index / 5 % 5], levels[index % 5]]);
            for (ground, extreme) in [(LIGHT_GROUND, BLACK), (DARK_GROUND, WHITE)] {
                let shade = readable(accent, ground, extreme);
                assert!(contrast(shade, ground) >= 4.5, "{accent:?}");
                assert_eq!(shade == accent, contrast(accent, ground) >= LEAST_CONTRAST, "{accent:?}");
            }
        }
    }
}
