import { Languages, Monitor, Moon, Sun } from 'lucide-preact';
import { lang, t } from '../base/i18n';
import { href, route } from '../base/router';
import { theme, themeChoice } from '../base/styles/theme';
import { Button, Menu } from '../base/ui';
import { catalogue, catalogues, gameChoice } from '../shared/game';
import { BackupButton } from '../shared/library/BackupButton';
import logo from './logo.svg';
import { SCREENS, screenAt } from './screens';

const THEMES = [
  { name: 'system', icon: Monitor, label: { ja: '端末に合わせる', en: 'Follow the device' } },
  { name: 'light', icon: Sun, label: { ja: 'ライト', en: 'Light' } },
  { name: 'dark', icon: Moon, label: { ja: 'ダーク', en: 'Dark' } },
] as const;

export function Header() {
  const other = lang.value === 'ja' ? 'en' : 'ja';
  return (
    <header class="shell-header">
      <a class="shell-brand" href={href(SCREENS[0].name)} aria-label="Sakusen">
        <img src={logo} alt="" width={32} height={32} />
        <span>Sakusen</span>
      </a>
      <Tabs />
      <select
        class="shell-game"
        aria-label={t({ ja: 'ゲーム', en: 'Game' })}
        value={catalogue.value.game}
        onChange={(event) => {
          gameChoice.value = event.currentTarget.value;
        }}
      >
        {catalogues.value.map(({ game, name }) => (
          <option key={game} value={game}>
            {t(name)}
          </option>
        ))}
      </select>
      <BackupButton variant="quiet" iconOnly />
      <Button
        variant="quiet"
        icon={Languages}
        lang={other}
        compact
        onClick={() => {
          lang.value = other;
        }}
      >
        {other === 'ja' ? '日本語' : 'English'}
      </Button>
      <Menu
        variant="quiet"
        iconOnly
        icon={theme.value === 'dark' ? Moon : Sun}
        label={t({ ja: 'テーマ', en: 'Theme' })}
        items={THEMES.map(({ name, icon, label }) => ({
          label: t(label),
          icon,
          checked: themeChoice.value === name,
          onSelect: () => {
            themeChoice.value = name;
          },
        }))}
      />
    </header>
  );
}

function Tabs() {
  const current = screenAt(route.value);
  return (
    <nav class="shell-tabs" aria-label={t({ ja: '画面', en: 'Screens' })}>
      {SCREENS.filter((screen) => screen === current || (screen.suits?.(catalogue.value) ?? true)).map(
        (screen) => (
          <a
            key={screen.name}
            href={href(screen.name)}
            aria-current={screen === current ? 'page' : undefined}
          >
            <screen.icon size={18} aria-hidden />
            <span class="shell-tab-title">{t(screen.title)}</span>
            <span class="shell-tab-short">{t(screen.short)}</span>
          </a>
        ),
      )}
    </nav>
  );
}
