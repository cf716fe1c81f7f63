/** For `betweenBookletPages`. It lets other work through, and unlike a timer keeps its pace in a hidden tab. */
export const givingWay = (onPage: (number: number) => unknown) => (number: number) =>
  new Promise<void>((resolve) => {
    onPage(number);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (port1.close(), resolve());
    port2.postMessage(0);
  });
