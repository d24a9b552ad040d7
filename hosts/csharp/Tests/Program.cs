using System;
using System.Linq;
using System.Reflection;

namespace Chicane.Tests
{
    /// <summary>With <c>hash</c> or <c>layouts</c>, prints that. Otherwise it runs every public method of the tests.</summary>
    internal static class Program
    {
        private static void Main(string[] arguments)
        {
            if (arguments.Length > 0)
            {
                Console.WriteLine(arguments[0] == "hash" ? $"{new DeterminismScene().Hash():x16}" : Layouts.AsC());
                return;
            }
            const BindingFlags Tests = BindingFlags.Public | BindingFlags.Static | BindingFlags.DeclaredOnly;
            foreach (MethodInfo test in new[] { typeof(ApiTests), typeof(SceneTests) }.SelectMany(type => type.GetMethods(Tests)))
            {
                test.Invoke(null, null);
                Console.Error.WriteLine($"ok: {test.Name}");
            }
        }
    }

    internal static class Expect
    {
        internal static void Equal<T>(T got, T wanted) => That(Equals(got, wanted), $"{got} is not {wanted}");

        internal static void Near(double got, double wanted) => That(Math.Abs(got - wanted) < 0.01, $"{got} is not near {wanted}");

        internal static void That(bool holds, string otherwise = "it does not hold")
        {
            if (!holds) throw new InvalidOperationException(otherwise);
        }

        internal static T Throws<T>(Action call, string says = "") where T : Exception
        {
            try
            {
                call();
            }
            catch (T thrown)
            {
                That(thrown.Message.Contains(says), $"no word of {says} in: {thrown.Message}");
                return thrown;
            }
            throw new InvalidOperationException($"no {typeof(T).Name}");
        }
    }
}
