import type { ComponentChildren } from 'preact';

interface Props {
  id: string;
  title: string;
  lead: ComponentChildren;
  children: ComponentChildren;
}

/** The fragment holds the page's state, so links to anchors cannot do this. */
export function jumpTo(id: string) {
  const heading = document.getElementById(id);
  heading?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

export function Section({ id, title, lead, children }: Props) {
  return (
    <section class="chapter" aria-labelledby={id}>
      <h2 id={id} tabIndex={-1}>
        {title}
      </h2>
      <p class="lead">{lead}</p>
      {children}
    </section>
  );
}
