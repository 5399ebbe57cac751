package main

import (
	"fmt"
	"go/types"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/tools/go/packages"

	"github.com/pokebot/pokebot/internal/promises"
)

func TestTheCommandLineKeepsItsPromises(t *testing.T) {
	var offered []string
	var list func(*cobra.Command)
	list = func(cmd *cobra.Command) {
		offered = append(offered, cmd.CommandPath())
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			offered = append(offered, fmt.Sprintf("%s --%s %s", cmd.CommandPath(), flag.Name, flag.Value.Type()))
		})
		for _, sub := range cmd.Commands() {
			list(sub)
		}
	}
	list(rootCommand())
	if _, err := parseSettings(func(name string) string { offered = append(offered, name); return "" }); err != nil {
		t.Fatal(err)
	}
	promises.Check(t, "testdata/promised/command_line.txt", offered, *update)
}

func TestTheGoAPIKeepsItsPromises(t *testing.T) {
	t.Parallel()
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes, Dir: "../.."}, "./...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("cannot load the packages: ", err)
	}
	var offered []string
	for _, p := range loaded {
		if p.Name == "main" || strings.Contains(p.PkgPath, "/internal/") {
			continue
		}
		for _, name := range p.Types.Scope().Names() {
			offered = append(offered, describe(p.Name+".", p.Types.Scope().Lookup(name))...)
		}
	}
	promises.Check(t, "testdata/promised/api.txt", offered, *update)
}

func typeName(t types.Type) string { return types.TypeString(t, (*types.Package).Name) }

// describe leaves out parameters' names and constants' values, which may change.
func describe(prefix string, object types.Object) (lines []string) {
	if !object.Exported() {
		return nil
	}
	name := prefix + object.Name()
	switch object := object.(type) {
	case *types.Func:
		var sides [2][]string
		for i, tuple := range []*types.Tuple{object.Signature().Params(), object.Signature().Results()} {
			for v := range tuple.Variables() {
				sides[i] = append(sides[i], typeName(v.Type()))
			}
		}
		return []string{fmt.Sprintf("%s func(%s) (%s)", name, strings.Join(sides[0], ", "), strings.Join(sides[1], ", "))}
	case *types.TypeName:
		for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
			lines = append(lines, describe(name+".", method.Obj())...)
		}
		fields, isStruct := object.Type().Underlying().(*types.Struct)
		if !isStruct {
			return append(lines, name+" "+typeName(object.Type().Underlying()))
		}
		for i := range fields.NumFields() {
			for _, line := range describe(name+".", fields.Field(i)) {
				lines = append(lines, strings.TrimSpace(line+" "+fields.Tag(i)))
			}
		}
		return append(lines, name+" struct")
	default:
		return []string{name + " " + typeName(object.Type())}
	}
}
