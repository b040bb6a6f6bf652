declare module "virtual:bundled-catalogue" {
  const catalogue: import("./bundled-catalogue.ts").Catalogue;
  export default catalogue;
}
