using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;

namespace Chicane.Tests
{
    internal static class Layouts
    {
        /// <summary>A C file that compiles only if each struct has the size and the offsets that it has here.</summary>
        internal static string AsC()
        {
            var text = new StringBuilder("#include \"chicane.h\"\n");
            foreach (Type type in typeof(Track).Assembly.GetTypes())
            {
                CustomAttributeData mark = type.CustomAttributes.FirstOrDefault(it => it.AttributeType.Name == "CStructAttribute");
                if (mark == null) continue;
                object name = mark.ConstructorArguments[0].Value;
                text.AppendLine($"_Static_assert(sizeof({name}) == {Marshal.SizeOf(type)}, \"{name}\");");
                foreach (FieldInfo field in type.GetFields(BindingFlags.NonPublic | BindingFlags.Instance))
                {
                    text.AppendLine($"_Static_assert(offsetof({name}, {field.Name}) == {Marshal.OffsetOf(type, field.Name)}, \"{field.Name}\");");
                }
            }
            return text.ToString();
        }
    }
}
