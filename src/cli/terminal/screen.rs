//! The whole terminal, borrowed for a game or an animation, and given back whatever happens.

use std::io::{self, IsTerminal, Write};
use std::sync::Once;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::style::{Color, Print, ResetColor, SetForegroundColor};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use super::raw_mode::{restore, taken};
use super::signals;
use crate::failure::{Failure, Result};

/// A character, and its colour unless it has the terminal's own.
pub type Glyph = (char, Option<Color>);

/// Whether both standard input and standard output are terminals.
pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub struct Terminal {
    /// The lines on show, so that only those that change are sent.
    lines: Vec<Vec<Glyph>>,
    size: (u16, u16),
}

impl Terminal {
    pub fn take() -> Result<Self> {
        static HOOK: Once = Once::new();
        // The hook restores the terminal before the panic message is printed, since the alternate screen would hide it.
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                drop(restore());
                report(panic);
            }));
        });
        signals::watch();
        let (screen, mut taken) = (Self { lines: Vec::new(), size: (0, 0) }, taken());
        *taken = true;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide, terminal::DisableLineWrap)?;
        Ok(screen)
    }

    /// Columns and rows, or 80 by 24 if the terminal does not report its size.
    pub fn size() -> (u16, u16) {
        terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24))
    }

    /// Shows `lines` with `captions` under them.
    pub fn show(&mut self, mut lines: Vec<Vec<Glyph>>, captions: &[String]) -> Result<()> {
        let (size, mut out) = (Self::size(), Vec::new());
        lines.extend(captions.iter().map(|caption| caption.chars().map(|c| (c, None)).collect()));
        lines.resize(size.1.into(), Vec::new());
        if std::mem::replace(&mut self.size, size) != size {
            self.lines.clear();
        }
        for (row, line) in
            (0..).zip(&lines).filter(|&(row, line)| self.lines.get(usize::from(row)) != Some(line))
        {
            queue!(out, cursor::MoveTo(0, row))?;
            let line = &line[..line.len().min(size.0.into())];
            for run in line.chunk_by(|a, b| a.1 == b.1) {
                let text: String = run.iter().map(|glyph| glyph.0).collect();
                match run[0].1 {
                    Some(colour) => queue!(out, SetForegroundColor(colour), Print(text), ResetColor)?,
                    None => queue!(out, Print(text))?,
                }
            }
            // At the right margin the cursor is still on the last character, and would erase it.
            if line.len() < size.0.into() {
                queue!(out, Clear(ClearType::UntilNewLine))?;
            }
        }
        self.lines = lines;
        let _whole_frame = taken();
        io::stdout().write_all(&out)?;
        Ok(io::stdout().flush()?)
    }

    /// The next key pressed, or `None` if `patience` runs out or another event, such as a resize, comes first.
    pub fn key(patience: Duration) -> Result<Option<KeyEvent>> {
        if !event::poll(patience)? {
            return Ok(None);
        }
        match event::read()? {
            Event::Key(key)
                if key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL) =>
            {
                Err(Failure::Interrupted)
            }
            Event::Key(key) if key.kind != KeyEventKind::Release => Ok(Some(key)),
            _ => Ok(None),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        drop(restore());
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// No input makes the command panic, so this test reruns itself on a pseudo-terminal and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_before_its_message() {
        const INNER: &str = "MAZEWRIGHT_TEST_PANIC";
        if std::env::var_os(INNER).is_some() {
            let _screen = Terminal::take().unwrap();
            panic!("on purpose");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pair.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env(INNER, "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let side = 500.try_into().unwrap();
        let (mut output, mut parser) = (Vec::new(), vt100::Parser::new(side, side, 0));
        pair.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        parser.process(&output);
        assert!(!child.wait().unwrap().success());
        assert!(parser.screen().contents().contains("on purpose") && !parser.screen().hide_cursor());
        assert_eq!(pair.master.get_termios(), modes);
    }
}
