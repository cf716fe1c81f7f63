import ts from 'typescript';

/** Each command with its flags, as `build --out`. */
export const commandsOf = (program) =>
  program.commands.flatMap((command) => [
    command.name(),
    ...command.options.map(({ long }) => `${command.name()} ${long}`),
  ]);

/** Every name, types included, that a module exports. The kit's need a browser to be imported. */
export function exportsOf(file) {
  const options = { noLib: true, types: [], allowImportingTsExtensions: true };
  const program = ts.createProgram([file], options);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  return checker.getExportsOfModule(module).map(({ name }) => name);
}

/**
 * Each setting of a JSON schema, as `print.trim`, and each of its choices, as `print.trim=a5`.
 * A group that takes any name is listed with each of `names`.
 */
export function settingsOf(schema, names = [], prefix = '') {
  const open = schema.additionalProperties;
  const settings = {
    ...(open && Object.fromEntries(names.map((name) => [name, open]))),
    ...schema.properties,
  };
  return Object.entries(settings).flatMap(([key, setting]) => [
    prefix + key,
    ...[setting, ...(setting.anyOf ?? [])].flatMap((form) => [
      ...(form.enum ?? []).map((choice) => `${prefix}${key}=${choice}`),
      ...settingsOf(form, names, `${prefix}${key}.`),
    ]),
  ]);
}
