//! Paints a scene on a canvas, in the browser's own fonts.

use std::f64::consts::TAU;

use js_sys::Array;
use sakusen::base::{Lang, Millis};
use sakusen::play::scene::{Align, Colour, Label, Look, Outline, Pen, Rect, Scene, Shape, Theme};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use crate::boundary::{Fallible, from_js};
use crate::replay::Replay;

const FONTS: &str = r#"system-ui, "Hiragino Sans", "BIZ UDPGothic", "Yu Gothic UI", "Noto Sans JP", "Noto Sans CJK JP", sans-serif"#;

#[wasm_bindgen]
impl Replay {
    /// Fills the context's canvas with the picture at `ms`.
    pub fn paint(
        &self,
        context: &Context,
        ms: f64,
        #[wasm_bindgen(unchecked_param_type = "Lang")] lang: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "'light' | 'dark'")] theme: &JsValue,
    ) -> Result<(), JsValue> {
        paint(context, &self.0.scene(Millis(ms as u32), look(lang, theme)?))
    }

    /// The picture's width over its height.
    pub fn aspect(&self) -> f32 {
        self.0.scene(Millis::ZERO, Look { lang: Lang::Ja, theme: Theme::Light }).aspect()
    }

    /// What each of the picture's marks means.
    pub fn legend(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Lang")] lang: &JsValue,
    ) -> Fallible<Vec<String>> {
        let entries = self.0.legend(Look { lang: from_js(lang)?, theme: Theme::Light });
        Ok(entries.into_iter().map(|entry| entry.meaning.to_owned()).collect())
    }

    /// What the one-letter label means that stands at this share of the picture's width and height.
    #[wasm_bindgen(js_name = meaningAt)]
    pub fn meaning_at(
        &self,
        across: f32,
        down: f32,
        #[wasm_bindgen(unchecked_param_type = "Lang")] lang: &JsValue,
    ) -> Fallible<Option<String>> {
        /// In the label's own size, so that its mark and its count answer too.
        const REACH: f32 = 1.8;
        // Only the Japanese legend begins with the letters, which stand where the English words do.
        let look = Look { lang: Lang::Ja, theme: Theme::Light };
        let (scene, legend) = (self.0.scene(Millis::ZERO, look), self.0.legend(look));
        let frame = scene.frame;
        let (x, y) = (frame.left + across * frame.width(), frame.top + down * frame.height());
        let near = scene.shapes.iter().filter_map(|shape| {
            let Shape::Label(Label { text, at, size, .. }) = shape else { return None };
            let opening = format!("{}:", text.chars().next()?);
            let index = legend.iter().position(|entry| entry.meaning.starts_with(&opening))?;
            let distance = (at.x - x).abs().max((at.y - y).abs());
            (distance < REACH * size).then_some((distance, index))
        });
        let nearest = near.min_by(|a, b| a.0.total_cmp(&b.0));
        let mut meanings = self.legend(lang)?;
        Ok(nearest.map(|(_, index)| meanings.swap_remove(index)))
    }

    /// Fills the context's canvas with the mark that `legend` explains at `index`.
    #[wasm_bindgen(js_name = paintLegend)]
    pub fn paint_legend(
        &self,
        context: &Context,
        index: usize,
        #[wasm_bindgen(unchecked_param_type = "Lang")] lang: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "'light' | 'dark'")] theme: &JsValue,
    ) -> Result<(), JsValue> {
        self.0
            .legend(look(lang, theme)?)
            .get(index)
            .map_or(Ok(()), |entry| paint(context, &entry.mark))
    }
}

pub fn look(lang: &JsValue, theme: &JsValue) -> Fallible<Look> {
    Ok(Look { lang: from_js(lang)?, theme: from_js(theme)? })
}

/// Fills the context's canvas with `scene`, as large as fits, and leaves the context as it was.
pub fn paint(context: &Context, scene: &Scene) -> Result<(), JsValue> {
    let Some(canvas) = context.canvas() else { return Ok(()) };
    context.save();
    let painted = paint_within(context, scene, canvas.width().into(), canvas.height().into());
    context.restore();
    painted
}

fn paint_within(context: &Context, scene: &Scene, width: f64, height: f64) -> Result<(), JsValue> {
    context.reset_transform()?;
    context.set_fill_style_str(&scene.background.to_string());
    context.fill_rect(0.0, 0.0, width, height);

    let scale =
        (width / f64::from(scene.frame.width())).min(height / f64::from(scene.frame.height()));
    let centre = scene.frame.centre();
    let (left, top) =
        (width / 2.0 - f64::from(centre.x) * scale, height / 2.0 - f64::from(centre.y) * scale);
    context.set_transform(scale, 0.0, 0.0, scale, left, top)?;
    context.set_line_cap("round");
    context.set_line_join("round");
    let mut brush = Brush { context, fill: scene.background, pen: None, font: None };
    for shape in &scene.shapes {
        match shape {
            Shape::Fill(outline, colour) => {
                trace(context, outline)?;
                brush.set_fill(*colour);
                context.fill();
            }
            Shape::Stroke(outline, pen) => {
                trace(context, outline)?;
                brush.set_pen(*pen)?;
                context.stroke();
            }
            Shape::Label(label) => write(&mut brush, label)?,
        }
    }
    Ok(())
}

fn trace(context: &Context, outline: &Outline) -> Result<(), JsValue> {
    context.begin_path();
    match outline {
        Outline::Rect(rect, radius) => trace_rounded(context, *rect, f64::from(*radius))?,
        Outline::Circle(centre, radius) => {
            context.arc(centre.x.into(), centre.y.into(), radius.abs().into(), 0.0, TAU)?;
        }
        Outline::Polyline(points) | Outline::Polygon(points) => {
            points.iter().for_each(|point| context.line_to(point.x.into(), point.y.into()));
        }
    }
    if !matches!(outline, Outline::Polyline(_)) {
        context.close_path();
    }
    Ok(())
}

fn trace_rounded(context: &Context, rect: Rect, radius: f64) -> Result<(), JsValue> {
    let [left, top, right, bottom] = [rect.left, rect.top, rect.right, rect.bottom].map(f64::from);
    context.move_to(left + radius, top);
    context.arc_to(right, top, right, bottom, radius)?;
    context.arc_to(right, bottom, left, bottom, radius)?;
    context.arc_to(left, bottom, left, top, radius)?;
    context.arc_to(left, top, right, top, radius)
}

/// What the context is set to. A setting crosses into JavaScript and is parsed there, so one that
/// has not changed is left out.
struct Brush<'a> {
    context: &'a Context,
    fill: Colour,
    pen: Option<Pen>,
    font: Option<(bool, f32)>,
}

impl Brush<'_> {
    fn set_fill(&mut self, colour: Colour) {
        if std::mem::replace(&mut self.fill, colour) != colour {
            self.context.set_fill_style_str(&colour.to_string());
        }
    }

    fn set_pen(&mut self, pen: Pen) -> Result<(), JsValue> {
        let last = self.pen.replace(pen);
        if last.is_none_or(|last| last.dash != pen.dash) {
            let dash: Array = pen.dash.into_iter().flatten().map(JsValue::from).collect();
            self.context.set_line_dash(&dash)?;
        }
        if last.is_none_or(|last| last.colour != pen.colour) {
            self.context.set_stroke_style_str(&pen.colour.to_string());
        }
        self.context.set_line_width(pen.width.into());
        Ok(())
    }

    fn set_font(&mut self, bold: bool, size: f32) {
        if self.font.replace((bold, size)) != Some((bold, size)) {
            let weight = if bold { 700 } else { 500 };
            self.context.set_font(&format!("{weight} {size}px {FONTS}"));
        }
    }
}

fn write(brush: &mut Brush, label: &Label) -> Result<(), JsValue> {
    let context = brush.context;
    brush.set_font(label.bold, label.size);
    let (text, size) =
        label.fitted(|text| context.measure_text(text).map_or(0.0, |extent| extent.width() as f32));
    brush.set_font(label.bold, size);
    context.set_text_align(match label.align {
        Align::Left => "left",
        Align::Centre => "center",
        Align::Right => "right",
    });
    brush.set_fill(label.colour);
    context.fill_text(&text, label.at.x.into(), (label.at.y + Label::BASELINE * size).into())
}
