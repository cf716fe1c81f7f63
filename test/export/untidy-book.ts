/** Markup that a browser forgives and a validator does not. */
export const UNTIDY = {
  'book.yaml': 'title: "Fen & <Fell>"\nauthors: [A. Gull]\nurl: https://example.com/fen/\n',
  '1-über.md': `# Über & under

A note.[^why] See [the wares](2-wares.mdx#wares), [the zine](pdf/zine-a4.pdf), [away](<https://example.com/a|b?c[]=100%>) and [nowhere](#lost).

#### Too deep, too soon

<p align="center"><a name="top"></a><tt>old</tt> <strike>tags</strike> <time>now</time></p>

<li>A stray item</li>

<ul>Loose words<li>An item<ul><li>Inner</li></ul></li></ul>

<dl><dd>No term</dd><dt>No definition</dt></dl>

<b><div>A box in bold</div></b>

<details><summary>Secret door</summary>Behind the arras</details>

<table><caption>Ragged</caption><tr><th>One</th><th>Two</th><th>Three</th></tr><tr><td>Short</td></tr><tr><td rowspan="3">Tall</td><td colspan="4">Wide</td></tr></table>

- [x] Rope
- [ ] Lamp

![A mark](mark.svg)

[^why]: Because of the tide.
`,
  '2-wares.mdx': `# Wares

Since {2000 + 26}. <button>Press</button> <my-widget>Widget</my-widget>

<svg role="img" aria-label="A ring" viewBox="0 0 10 10" width="40"><circle class="ring" cx="5" cy="5" r="4" pathLength="10" /></svg>

<svg role="img" aria-label="A plan" viewBox="0 0 99 20"><a href="#wares"><text y="15">Shop</text></a></svg>

<math><mi>x</mi></math>

<WebOnly>Click me.</WebOnly> <PrintOnly>Roll by hand.</PrintOnly>

## Wares

| d2 | Ware |
| - | - |
| 1 | 2d4 eels |
| 2 | Salt |
`,
  'mark.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>',
};
