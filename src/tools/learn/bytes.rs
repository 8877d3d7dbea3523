//! Numbers as little-endian bytes, for models and checkpoints.

/// Lays out numbers.
#[derive(Default)]
pub(crate) struct Writer(pub Vec<u8>);

/// Takes back what a [`Writer`] laid out. Each method gives none if the bytes are not that.
pub(crate) struct Reader<'a>(pub &'a [u8]);

impl Writer {
    pub fn u64(&mut self, number: u64) {
        self.0.extend(number.to_le_bytes());
    }

    /// The numbers without their count.
    pub(crate) fn f32s(&mut self, numbers: &[f32]) {
        self.0.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    }

    /// A name of at most 255 bytes.
    pub fn name(&mut self, name: &str) {
        self.0.push(name.len() as u8);
        self.0.extend(name.as_bytes());
    }

    /// The numbers without their count: one byte for a small one, and two for up to 256 zeros.
    pub(crate) fn small_numbers(&mut self, numbers: &[i16]) {
        let mut rest = numbers;
        while let [first, ..] = *rest {
            let zeros = rest.iter().take(256).take_while(|&&number| number == 0).count();
            let mut zigzag = (first << 1 ^ first >> 15) as u16;
            while zigzag >= 0x80 {
                self.0.push(zigzag as u8 | 0x80);
                zigzag >>= 7;
            }
            self.0.push(zigzag as u8);
            self.0.extend(zeros.checked_sub(1).map(|more| more as u8));
            rest = &rest[zeros.max(1)..];
        }
    }
}

impl<'a> Reader<'a> {
    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn u64(&mut self) -> Option<u64> {
        Some(u64::from_le_bytes(self.bytes(8)?.try_into().ok()?))
    }

    /// Fills `numbers`, all of which must be finite.
    pub(crate) fn f32s(&mut self, numbers: &mut [f32]) -> Option<()> {
        let (stored, _) = self.bytes(numbers.len().checked_mul(4)?)?.as_chunks();
        for (number, &bytes) in numbers.iter_mut().zip(stored) {
            *number = Some(f32::from_le_bytes(bytes)).filter(|number| number.is_finite())?;
        }
        Some(())
    }

    pub fn name(&mut self) -> Option<&'a str> {
        let length = self.byte()?;
        str::from_utf8(self.bytes(length.into())?).ok()
    }

    pub(crate) fn small_numbers(&mut self, count: usize) -> Option<Vec<i16>> {
        let mut numbers = Vec::new();
        while numbers.len() < count {
            let (mut zigzag, mut shift) = (0, 0);
            loop {
                let byte = self.byte().filter(|_| shift <= 14)?;
                zigzag |= u32::from(byte & 0x7f) << shift;
                shift += 7;
                if byte < 0x80 {
                    break;
                }
            }
            match u16::try_from(zigzag).ok()? {
                0 => numbers.resize(numbers.len() + 1 + usize::from(self.byte()?), 0),
                zigzag => numbers.push((zigzag >> 1) as i16 ^ -((zigzag & 1) as i16)),
            }
        }
        (numbers.len() == count).then_some(numbers)
    }

    /// Whether nothing is left over.
    pub fn end(&self) -> Option<()> {
        self.0.is_empty().then_some(())
    }

    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_numbers_come_back_whatever_their_size() {
        let numbers: Vec<_> = (i16::MIN..=i16::MAX).chain([0; 600]).chain([1, 0]).collect();
        let mut out = Writer::default();
        out.small_numbers(&numbers);
        let mut from = Reader(&out.0);
        assert_eq!(from.small_numbers(numbers.len()), Some(numbers.clone()));
        assert_eq!(from.end(), Some(()));
        assert_eq!(Reader(&out.0).small_numbers(numbers.len() + 1), None);
        assert_eq!(Reader(&out.0).small_numbers(numbers.len() - 3), None);
    }
}
