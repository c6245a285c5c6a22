// The throttling plugin uses this build of Bottleneck, which ships no types of its own.
declare module 'bottleneck/light.js' {
  export { default } from 'bottleneck';
}
