import type { VNode } from 'preact';

const PATHS = {
  check: 'M4 10.500l4 4 8-9',
  cross: 'M5 5l10 10M15 5L5 15',
  flag: 'M5 17V3.500h10l-2.5 3.5 2.5 3.500H5',
  star: 'M10 3l2.2 4.6 5 .7-3.6 3.5.8 5-4.4-2.4-4.4 2.4.8-5L2.8 8.300l5-.7z',
  pause: 'M7.5 5v10M12.5 5v10',
  plus: 'M10 4v12M4 10h12',
  left: 'M12 5l-5 5 5 5',
  right: 'M8 5l5 5-5 5',
  down: 'M6 8l4 4 4-4',
  up: 'M6 12l4-4 4 4',
  upload: 'M10 13V3.500M6 7l4-4 4 4M4 13v3.500h12V13',
  download: 'M10 3v9.500M6 9l4 4 4-4M4 13v3.500h12V13',
  file: 'M5 2.500h6.500L15 6v11.500H5zM11 2.500v4h4M7.5 10.500h5M7.5 13.500h5',
  search: 'M9 14.500a5.5 5.5 0 100-11 5.5 5.5 0 000 11zM13 13l4 4',
  blind: 'M2 10s3-5.5 8-5.5 8 5.5 8 5.5-3 5.5-8 5.500S2 10 2 10zM4 17L16 3',
  settings: 'M3 6h8M15 6h2M3 14h2M9 14h8M13 8a2 2 0 100-4 2 2 0 000 4zM7 16a2 2 0 100-4 2 2 0 000 4z',
  lock: 'M4.5 9h11v8h-11zM7 9V6a3 3 0 016 0v3',
  alert: 'M10 3l8 14H2zM10 8.500v3.500M10 14.500v.1',
  zoom: 'M12 3h5v5M8 17H3v-5M17 3l-5.5 5.5M3 17l5.5-5.5',
  play: 'M6 4l10 6-10 6z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
