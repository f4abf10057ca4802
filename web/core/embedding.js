// An embed is a page that other sites may frame. It is nobody's, and only its query sets it up.

export const isEmbed = document.documentElement.classList.contains('embed');

/** @param {'language' | 'theme' | 'key'} name */
export const embedSetting = (name) =>
  (isEmbed && new URLSearchParams(location.search).get(name)) || undefined;
